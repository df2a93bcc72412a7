/** A binary min-heap of numbers. The router pushes millions of items, so none gets an object of its own. */
export class Heap {
  private readonly items: number[] = [];
  private readonly costs: number[] = [];

  get cheapest(): number {
    return this.costs[0] ?? Infinity;
  }

  push(item: number, cost: number): void {
    let index = this.items.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if ((this.costs[parent] ?? 0) <= cost) break;
      this.copy(parent, index);
      index = parent;
    }
    this.items[index] = item;
    this.costs[index] = cost;
  }

  pop(): number | undefined {
    const top = this.items[0];
    const item = this.items.pop();
    const cost = this.costs.pop();
    if (item === undefined || cost === undefined || this.items.length === 0) return top;
    let index = 0;
    for (let child = 1; child < this.items.length; child = index * 2 + 1) {
      if ((this.costs[child + 1] ?? Infinity) < (this.costs[child] ?? 0)) child++;
      if ((this.costs[child] ?? 0) >= cost) break;
      this.copy(child, index);
      index = child;
    }
    this.items[index] = item;
    this.costs[index] = cost;
    return top;
  }

  private copy(from: number, to: number): void {
    this.items[to] = this.items[from] ?? 0;
    this.costs[to] = this.costs[from] ?? 0;
  }
}
