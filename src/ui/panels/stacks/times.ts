/** Such as "42 s" or "3 min 05 s". */
export function durationText(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const rest = (count: number): string => String(count % 60).padStart(2, '0');
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60
    ? `${minutes} min ${rest(seconds)} s`
    : `${Math.floor(minutes / 60)} h ${rest(minutes)} min`;
}

export function clockText(time: string): string {
  return new Date(time).toLocaleTimeString('en-GB');
}

export function dateText(time: string): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
