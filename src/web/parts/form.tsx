import type { ReactNode } from "react";

export function Form({
  onSubmit,
  children,
  className = "stack",
}: {
  onSubmit(): void;
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
