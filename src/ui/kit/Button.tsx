import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  readonly look?: 'plain' | 'primary' | 'quiet' | 'link' | 'icon';
  readonly icon?: LucideIcon;
}

export function Button({ look = 'plain', icon: Icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" data-look={look} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return <Button look="icon" aria-label={label} title={label} {...rest} />;
}
