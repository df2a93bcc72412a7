import { summarise } from '../measure';
import { type Benchmark, timeResult } from '../report';
import { guardedServers } from '../stacks/traffic';
import { typeInPort } from './actions';
import { BrowserUser } from './browser-user';
import { withSite } from './site';

/** Types in a rule that 1,000 servers share, with the Traffic layer on. */
export const traffic: Benchmark = () =>
  withSite(async (site) => {
    const user = await BrowserUser.arrive(site);
    await user.paste(guardedServers(1000));
    await user.page.keyboard.press('r');
    await user.settle();
    return [timeResult('Key to traffic, 1,000 servers', 200, summarise(await typeInPort(user)))];
  });
