export const REPORT_STYLE = `
:root { color-scheme: light dark; --page: light-dark(#f7f3ea, #101a1d); --card: light-dark(#fffdf8, #18262a);
  --line: light-dark(#e0d8c5, #2a3d43); --text: light-dark(#172b30, #edf1ec); --soft: light-dark(#52625f, #a3b5b5);
  --accent: light-dark(#0b6b66, #5fd4c4) }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 48rem; margin: auto; padding: 1rem }
h1, h2, h3, p, figure { margin: 0 }
h2 { margin-top: 1.5rem; line-height: 1.2 }
h3 { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; font-size: 1rem }
h3 span, figcaption, .soft { color: var(--soft); font-size: .875rem; font-weight: 400 }
h3 .grade { margin-inline-start: auto; color: var(--tone, var(--soft)); font-weight: 600 }
table { width: 100%; margin-block: 1rem; border-collapse: collapse }
th, td { border-bottom: 1px solid var(--line); padding: .35rem .5rem; text-align: end; mso-number-format: "\\@" }
tbody th { text-align: start; font-weight: 400 }
section { margin-top: .5rem; border: 1px solid var(--line); border-radius: .75rem; padding: .6rem .9rem; background: var(--card); break-inside: avoid }
.best { --tone: light-dark(#1b6b38, #7fdc9c) }
.inaccuracy { --tone: light-dark(#7d4e00, #f5c566) }
.mistake { --tone: light-dark(#a8480c, #ffb077) }
.blunder { --tone: light-dark(#b02f26, #ff9d8f) }
.note { margin-block: .25rem; border-inline-start: 2px solid var(--line); padding-inline-start: .6rem; white-space: pre-line }
.boards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr)); gap: .5rem 1rem; margin-top: .5rem }
.boards figcaption { text-align: center }
.defs { position: absolute; width: 0; height: 0 }
text { fill: var(--soft); font-size: 4.6px; text-anchor: middle }
.plain { fill: light-dark(#f0eadb, #1f3035) }
.l2 { fill: light-dark(#d5e8ee, #21454f) }
.l3 { fill: light-dark(#a9cfdd, #2b6070) }
.w2 { fill: light-dark(#e6d9ee, #3d3350) }
.w3 { fill: light-dark(#c9aedb, #5d4580) }
.heat { fill: #f2711c }
.tile { fill: #ffdf94 }
.new { fill: #0b6b66 }
.on-tile, .on-new { fill: #1f2424; font-size: 6.8px; font-weight: 600 }
.on-new { fill: #fff }
.plot { margin-bottom: 1rem }
.plot text { font-size: 12px; text-anchor: end }
.grid { stroke: var(--line) }
polygon { fill: var(--accent); opacity: .16 }
polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round }
circle { fill: var(--tone); stroke: var(--page); stroke-width: 1.5 }
`;
