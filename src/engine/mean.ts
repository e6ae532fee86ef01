/** A running mean and its error. */
export class Mean {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get value(): number {
    return this.count === 0 ? 0 : this.sum / this.count;
  }

  get error(): number {
    if (this.count < 2) return 0;
    return Math.sqrt(Math.max(this.squares / this.count - this.value ** 2, 0) / (this.count - 1));
  }

  /** The mean as it would be with these values too. */
  with(...values: number[]): Mean {
    const copy = Object.assign(new Mean(), this);
    for (const value of values) copy.add(value);
    return copy;
  }
}
