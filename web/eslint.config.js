import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["src/engine/types.d.ts"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { hooks },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
      "hooks/rules-of-hooks": "error",
    },
  },
  {
    files: ["src/**"],
    rules: {
      // A lesson's text stays text, and the page asks nothing of the network.
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket"],
      "no-restricted-properties": ["error", ...["innerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property }))],
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/parts/text.tsx"],
    rules: { "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"] },
  },
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
