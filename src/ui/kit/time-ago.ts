import { counted } from '../../hot/words';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** How long ago a moment was, such as "3 hours ago". */
export function timeAgo(time: number): string {
  const passed = Date.now() - time;
  const unit = UNITS.find(([, length]) => passed >= length);
  return unit ? `${counted(Math.floor(passed / unit[1]), unit[0])} ago` : 'just now';
}
