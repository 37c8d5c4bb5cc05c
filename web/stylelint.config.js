export default {
  extends: "stylelint-config-standard",
  rules: {
    // Short rules are a table, one a line.
    "declaration-block-single-line-max-declarations": 5,
    // CodeMirror names its own classes.
    "selector-class-pattern": "^(cm-.*|[a-z][a-z0-9-]*)$",
    "no-descending-specificity": null,
  },
};
