export const Square: new (side: number) => { describe(): string };
