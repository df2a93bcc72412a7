import { randomUUID } from 'node:crypto';
import { HttpError } from './http-error';

/** Long enough for a browser's first start on a slow machine. */
const LIFETIME_MS = 5 * 60_000;

/**
 * Every user of the machine can read a browser's command line, and could use what is on it before the browser does.
 * So a ticket is not enough by itself: the token is only given to a connection of the server's own user.
 */
export class Tickets {
  private readonly deadlines = new Map<unknown, number>();

  issue(): string {
    const ticket = randomUUID();
    this.deadlines.set(ticket, Date.now() + LIFETIME_MS);
    return ticket;
  }

  /** Throws unless the token may be given. Another user's attempt does not use the ticket up. */
  redeem(ticket: unknown, user: number | undefined): void {
    const advice = 'Use the URL that hotplate open printed.';
    if (user === undefined || user !== process.geteuid?.())
      throw new HttpError(403, `This browser does not run as the user who started the command. ${advice}`);
    const deadline = this.deadlines.get(ticket) ?? 0;
    this.deadlines.delete(ticket);
    if (Date.now() > deadline)
      throw new HttpError(403, `This address has been used, or is out of date. ${advice}`);
  }
}
