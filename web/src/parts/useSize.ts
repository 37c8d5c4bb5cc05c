import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Size = readonly [number, number];

/** The size of an element in ems, once it is known. It is the same object until the size changes. */
export function useSize<T extends HTMLElement>(): [RefObject<T>, Size | undefined] {
  const element = useRef<T>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) {
      return;
    }
    const measure = (): void => {
      const em = parseFloat(getComputedStyle(box).fontSize);
      const now: Size = [box.offsetWidth / em, box.offsetHeight / em];
      setSize((old) => (now[0] === 0 || (old?.[0] === now[0] && old[1] === now[1]) ? old : now));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => { observer.disconnect(); };
  }, []);
  return [element, size];
}
