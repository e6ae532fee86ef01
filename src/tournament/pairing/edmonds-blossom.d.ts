declare module 'edmonds-blossom-fixed' {
  /** The matching of greatest weight, as each vertex's mate or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs: boolean): number[];
}
