import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';

/** The open dialog of the stage, if there is one. */
export const useOpenDialog = create<{ dialog: HTMLDialogElement | null }>(() => ({ dialog: null }));

/** Menus place the focus themselves, so the browser gets nothing to focus now, nor to go back to later. */
function showQuietly(dialog: HTMLDialogElement): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  dialog.inert = true;
  dialog.showModal();
  dialog.inert = false;
}

interface ModalProps {
  label: string;
  /** A later menu has the input. This one leaves the top layer, where it would make that one inert. */
  covered: boolean;
  children: ReactNode;
}

/** A native modal dialog as large as the stage. Only React closes it. */
export function Modal({ label, covered, children }: ModalProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    if (covered) return undefined;
    showQuietly(dialog);
    if (dialog.closest('.stage')) useOpenDialog.setState({ dialog });
    return () => {
      dialog.close();
      if (useOpenDialog.getState().dialog === dialog) useOpenDialog.setState({ dialog: null });
    };
  }, [covered]);

  return (
    <dialog
      ref={ref}
      className="modal"
      aria-label={label}
      inert={covered}
      closedby="none"
      // A browser without `closedby` asks first, but not the second time.
      onCancel={(event) => event.target === event.currentTarget && event.preventDefault()}
      onClose={({ currentTarget: dialog }) => !covered && !dialog.open && dialog.showModal()}
    >
      {children}
    </dialog>
  );
}
