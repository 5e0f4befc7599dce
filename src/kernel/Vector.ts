function finite(value: number, name: string): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw new TypeError(`${name} must be a number.`);
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be finite.`);
  return value;
}

function vector(value: Vector): Vector {
  if (!(value instanceof Vector)) throw new TypeError('The argument must be a Vector.');
  return value;
}

/** An immutable point or direction in whole pixels. Every result is rounded. */
export class Vector {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    // Adding zero turns -0 into 0.
    this.x = Math.round(finite(x, 'x')) + 0;
    this.y = Math.round(finite(y, 'y')) + 0;
    Object.freeze(this);
  }

  add(other: Vector): Vector {
    return new Vector(this.x + vector(other).x, this.y + other.y);
  }

  subtract(other: Vector): Vector {
    return new Vector(this.x - vector(other).x, this.y - other.y);
  }

  multiply(scalar: number): Vector {
    return new Vector(this.x * finite(scalar, 'scalar'), this.y * scalar);
  }

  normalize(): Vector {
    const length = Math.sqrt(this.dot(this));
    return length === 0 ? new Vector(0, 0) : new Vector(this.x / length, this.y / length);
  }

  magnitude(): number {
    return Math.round(Math.sqrt(this.dot(this)));
  }

  distance(other: Vector): number {
    return this.subtract(other).magnitude();
  }

  dot(other: Vector): number {
    return this.x * vector(other).x + this.y * other.y + 0;
  }
}
