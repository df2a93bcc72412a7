import type { CloudIdentity } from '../../../protocol';
import { accountFrom } from './account';
import { CloudRequestError, isCloudError } from './errors';
import { type Login, logIn } from './keystone';
import type { CloudSource } from './settings';
import { type Timeouts, withRetries } from './timeouts';

/** Keeps one login alive for all calls. */
export class CloudSession {
  private current: Login | undefined;
  private first: Login | undefined;
  private pending: Promise<Login> | undefined;
  /** Keystone may lock a user out, so a page that polls must not try a wrong password again and again. */
  private refusal: CloudRequestError | undefined;

  constructor(
    private readonly source: CloudSource,
    readonly timeouts: Timeouts,
  ) {}

  /** Returns who is logged in. Calling this also allows a refused login to be tried again. */
  async identity(): Promise<CloudIdentity> {
    this.refusal = undefined;
    const { account, project, user, region } = await this.login();
    return { cloud: account.cloud, project: project.name, user, region };
  }

  async login(): Promise<Login> {
    if (this.current && !(Date.now() >= this.current.renewAt)) return this.current;
    if (this.refusal) throw this.refusal;
    this.pending ??= this.renew().finally(() => {
      this.pending = undefined;
    });
    return this.pending;
  }

  /** Forgets a login whose token a service has rejected. */
  discard(login: Login): void {
    if (this.current === login) this.current = undefined;
  }

  private async renew(): Promise<Login> {
    let notes: readonly string[] = [];
    try {
      const configuration = await this.source();
      notes = configuration.notes;
      const account = await accountFrom(configuration);
      const login = await withRetries(this.timeouts, () => logIn(account, this.timeouts.readMs));
      this.first ??= login;
      // The page shows the project and region, so they must not change while it is open.
      if (scopeOf(login) !== scopeOf(this.first))
        throw new CloudRequestError(
          'configuration',
          "The cloud's settings now lead to another project or region. Start hotplate open again to use it.",
        );
      this.current = login;
      return login;
    } catch (error) {
      if (!(error instanceof CloudRequestError)) throw error;
      // Whatever became of the login, the call that needed it was not made.
      const fault = new CloudRequestError(error.kind, [error.message, ...notes].join(' '), 'unsent');
      if (isCloudError(fault, 'credentials')) this.refusal = fault;
      throw fault;
    }
  }
}

function scopeOf({ account, project, region }: Login): string {
  return [account.url, project.id, region].join(' ');
}
