import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <h1>
      <img src="favicon.svg" alt="" width={24} height={24} />
      <span className="roomy">Hotplate</span>
    </h1>
  );
}
