import type { ComponentProps, ReactNode } from "react";
import { Icon, type IconName } from "./icon.js";

interface Props extends ComponentProps<"button"> {
  tone?: "primary" | "quiet";
  icon?: IconName;
}

export function Button({ tone, icon, children, className = "", ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button ${tone ?? ""} ${children ? "" : "square"} ${className}`}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
