import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Point, ticksFor } from '../../study/progress.ts';

const [WIDTH, HEIGHT] = [320, 128];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 312, 8, 106];
/** More points than this are a blur. */
const MOST_SHOWN = 200;

interface PlotProps {
  readonly title: string;
  /** What the figure beside the title is. */
  readonly caption: string;
  /** Evenly spaced, oldest first. The last is the figure. */
  readonly line: readonly Point[];
  /** One for each point of the line, if that is a trend. */
  readonly dots?: readonly Point[];
  readonly places?: number;
}

export function Plot({ title, caption, places = 0, ...all }: PlotProps): ReactNode {
  const { t, i18n } = useTranslation('progress');
  const [line, dots] = [all.line.slice(-MOST_SHOWN), all.dots?.slice(-MOST_SHOWN)];
  const number = (value: number): string =>
    value.toLocaleString(i18n.language, { maximumFractionDigits: places, useGrouping: value >= 10_000 });
  const date = ({ time }: Point): string => new Date(time).toLocaleDateString(i18n.language, { dateStyle: 'medium' });
  const ticks = ticksFor([...line, ...(dots ?? [])].map(({ value }) => value));
  const [first, last] = [line[0], line[line.length - 1]];
  const x = (at: number): number => LEFT + (RIGHT - LEFT) * (line.length > 1 ? at / (line.length - 1) : 1);
  const y = (value: number): number =>
    BOTTOM - ((BOTTOM - TOP) * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  const summary = t('summary', {
    title,
    first: number(first.value),
    from: date(first),
    last: number(last.value),
    to: date(last),
  });
  return (
    <section className="card plot">
      <h2>{title}</h2>
      <p>
        <strong>{number(last.value)}</strong> <span className="muted">{caption}</span>
      </p>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn in place, in the page's colours */}
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {ticks.map((tick) => (
          <g key={tick}>
            <path d={`M${LEFT} ${y(tick)}H${RIGHT}`} />
            <text x={LEFT - 7} y={y(tick)} dy="0.35em" textAnchor="end">
              {number(tick)}
            </text>
          </g>
        ))}
        {dots?.map((dot, at) => (
          <circle key={at} cx={x(at)} cy={y(dot.value)} r={dots.length > 60 ? 1.6 : 2.6}>
            <title>{`${date(dot)}: ${number(dot.value)}`}</title>
          </circle>
        ))}
        <polyline points={line.map(({ value }, at) => `${x(at)},${y(value)}`).join(' ')} />
        <circle className="plot-now" cx={RIGHT} cy={y(last.value)} r={4} />
        <text x={LEFT} y={HEIGHT - 4}>
          {line.length > 1 && date(first)}
        </text>
        <text x={RIGHT} y={HEIGHT - 4} textAnchor="end">
          {date(last)}
        </text>
      </svg>
    </section>
  );
}
