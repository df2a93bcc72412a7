import { create } from 'zustand';

/** Whether a node accepts what is being dragged: by a recipe, only by `depends_on`, or not at all. */
export type Glow = 'strong' | 'faint' | 'none';

export const useGlows = create<ReadonlyMap<string, Glow>>(() => new Map());

export function useGlow(id: string): Glow | undefined {
  return useGlows((glows) => glows.get(id));
}
