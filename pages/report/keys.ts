import { useLayoutEffect } from 'preact/hooks';

export const isTextField = (target: EventTarget | null): boolean =>
  (target as Element).matches('textarea, input:not([type=checkbox], [type=file])');

/** While a view is shown, `actionFor` says what a key does in it. Keys that are typed into a field are left alone. */
export function useKeys(actionFor: (event: KeyboardEvent) => (() => unknown) | undefined): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTextField(event.target)) return;
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
