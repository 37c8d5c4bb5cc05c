// Buttons, fields, menus and dialogs.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Verb } from "../engine/types";
import { classes } from "../figures/shapes";
import { useSession } from "./context";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  children: string;
  icon?: IconName;
  /** `primary`, `quiet`; `bare` hides the words, and `brief` hides them on a phone; `onward` puts the icon last. */
  kind?: string;
  title?: string;
  isOff?: boolean;
  onClick?: () => void;
}

/** Without `onClick`, it submits its form. One that is off keeps the focus, so the keyboard keeps its place. */
export function Button({ children, icon, kind, title, isOff, onClick }: ButtonProps): VNode {
  return (
    <button type={onClick ? "button" : "submit"} class={classes("button", kind)} title={title} aria-disabled={isOff} onClick={isOff ? undefined : onClick}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

/** A command's button, there only when the command would do something, unless it `stays`. */
export function Action({ verb, stays, ...look }: { verb: Verb; stays?: boolean } & ButtonProps): VNode | null {
  const { can, command } = useSession();
  return stays || can(verb) ? <Button {...look} isOff={!can(verb)} onClick={() => command(verb)} /> : null;
}

export function FileButton({ children, kind }: { children: string; kind?: string }): VNode {
  const { open } = useSession();
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void open(currentTarget.files ?? []);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="open" kind={kind} onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" multiple hidden onChange={take} />
    </>
  );
}

/** A finger would get a keyboard over the picture that it is asked about. */
export const hasKeyboard = (): boolean => !matchMedia("(pointer: coarse)").matches;

interface EntryProps {
  label: string;
  button: string;
  onEnter: (text: string) => void;
  /** For a text that something else writes too. */
  state?: [string, (text: string) => void];
  takesFocus?: boolean;
  isModest?: boolean;
  describedBy?: string;
  /** For a paste of several lines, which the field would silently join. */
  onBlock?: (text: string) => void;
  children?: ComponentChildren;
}

/** A line to type, and its button. */
export function Entry({ label, button, onEnter, state, takesFocus = true, isModest, describedBy, onBlock, children }: EntryProps): VNode {
  const own = useState("");
  const [text, setText] = state ?? own;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (takesFocus && hasKeyboard()) {
      input.current?.focus({ preventScroll: true });
    }
  }, []);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onEnter(input.current?.value ?? text);
    own[1]("");
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (onBlock && pasted.trim().includes("\n")) {
      event.preventDefault();
      onBlock(pasted);
    }
  };
  return (
    <form class="entry" onSubmit={submit}>
      <input
        ref={input} value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} aria-label={label} placeholder={label}
        onPaste={paste} aria-describedby={describedBy} autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck={false}
      />
      <Button kind={isModest ? undefined : "primary"}>{button}</Button>
      {children}
    </form>
  );
}

/** More buttons, behind one. */
export function Menu({ label, kind, children }: { label: string; kind?: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const closeOutside = ({ target }: Event): void => setOpen((was) => was && Boolean(whole.current?.contains(target as Node)));
    const listening = new AbortController();
    addEventListener("pointerdown", closeOutside, listening);
    addEventListener("focusin", closeOutside, listening);
    return () => listening.abort();
  }, []);
  const close = (): void => {
    setOpen(false);
    whole.current?.querySelector("button")?.focus();
  };
  return (
    <div ref={whole} class={classes("menu", kind)} onKeyDown={({ key }) => key === "Escape" && close()}>
      <button type="button" class="button quiet bare" title={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="more" /><span>{label}</span>
      </button>
      <div class="menu-items" hidden={!isOpen} onClick={close}>{children}</div>
    </div>
  );
}

export function Dialog({ title, kind, onClose, children }: { title: string; kind?: string; onClose: () => void; children: ComponentChildren }): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.querySelector("input")?.focus();
    return () => {
      element?.close();
      (opener as HTMLElement | null)?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={id} onCancel={onClose} onClick={({ target }) => target === dialog.current && onClose()}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button icon="close" kind="quiet bare" onClick={onClose}>Fermer</Button>
      </div>
      <div class="dialog-body" tabIndex={0}>{children}</div>
    </dialog>
  );
}
