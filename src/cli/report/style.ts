/** The style sheet of the report and of the sheet of generated levels. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f5f4f0; --card: #fff; --ink: #23222b; --faint: #686673; --rule: #e5e3dd; --accent: #5548d9; --mark: #d9480f }
@media (prefers-color-scheme: dark) {
  :root { --page: #16151b; --card: #211f29; --ink: #ecebf2; --faint: #a19eb0; --rule: #363442; --accent: #9d94ff; --mark: #ff9a62 }
}
* { box-sizing: border-box }
body { margin: 0 auto; padding: 32px 16px; max-width: 1120px; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 30px; letter-spacing: -.02em }
h2 { margin: 0; font-size: 20px }
h2 span, p, dt, th, small { color: var(--faint); font-weight: 400 }
p { margin: 2px 0 0 }
a { color: var(--accent); text-decoration: none }
a:hover { text-decoration: underline }
section { margin-top: 20px; padding: 22px 24px; border: 1px solid var(--rule); border-radius: 12px; background: var(--card); break-inside: avoid }
figure { margin: 0 }
figcaption { margin-bottom: 6px; font-weight: 600 }
.scroll { overflow-x: auto }
.wide svg { min-width: 640px }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 24px 20px; margin-bottom: 14px }
dl { display: flex; flex-wrap: wrap; gap: 12px 30px; margin: 16px 0 22px }
dt { font-size: 13px }
dd { margin: 0; font-size: 22px; font-weight: 600 }
dd small { font-size: 13px }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 7px 7px; text-align: right; white-space: nowrap }
td { border-top: 1px solid var(--rule) }
th { font-size: 13px }
tr > :nth-child(2) { min-width: 130px; text-align: left; white-space: normal }
svg { display: block; width: 100% }
.chart { max-height: 260px }
.chart text { fill: var(--faint); font-size: 12px }
.chart line { stroke: var(--rule) }
.chart .mark { stroke: var(--mark); stroke-width: 1.5; stroke-dasharray: 5 4 }
.chart polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round }
.chart polygon { fill: var(--accent); opacity: .15 }
.chart circle, .chart rect { fill: var(--accent) }
.chart circle:hover, .chart rect:hover { fill: var(--mark) }
.chart .zone { fill: #2f9e44; opacity: .13 }
.chart .earlier { fill: var(--card); stroke: var(--faint); stroke-width: 1.5 }
.chart .flagged { fill: var(--mark) }
.flagged, .flagged a { color: var(--mark) }
.chart.square { max-width: 480px; max-height: none; margin-bottom: 6px }
.chart .whisker { stroke: var(--accent); stroke-width: 1.5; opacity: .35 }
.charts:not(:has(*)) { display: none }
.findings { margin: 8px 0 0; padding-left: 20px }
.wide + .scroll { margin-top: 12px }
code { font-size: 15px; user-select: all }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(240px, 1fr)); gap: 16px; margin-top: 20px }
.cards section { margin: 0; padding: 14px 16px }
.cards h2 span { float: right; font-size: 15px; line-height: 29px }
.cards b { color: var(--ink) }
.cards text { font-weight: 700; text-anchor: middle; pointer-events: none }
.board { margin: 10px 0; max-height: 280px }
.board .cell { fill: var(--rule) }
.kinds { display: flex; flex-wrap: wrap; gap: 2px 12px; font-size: 13px }
.kinds svg { display: inline; width: 18px; margin-right: 4px; vertical-align: -4px }
.heat { height: 160px }
.key { margin-top: 8px; font-size: 12px; text-align: center }
.key i { display: inline-block; width: 64px; height: 8px; border-radius: 4px }
`;
