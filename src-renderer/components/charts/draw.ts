import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js'
import type { colours } from '@renderer/app/theme'
import type { ChartSpec } from './spec'

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
)
Chart.defaults.font.family = "'Inter Variable', system-ui, sans-serif"
Chart.defaults.font.size = 11

export function draw(
  canvas: HTMLCanvasElement,
  { kind, labels, series, format, stacked }: Required<ChartSpec>,
  theme: typeof colours.value,
): Chart {
  const palette = [theme.accent, theme.good, theme.warn, theme.bad, theme['text-faint']]
  const rows = kind === 'rows'
  const names = {
    stacked,
    grid: { display: false },
    border: { color: theme.line },
    ticks: { color: theme['text-soft'], autoSkip: !rows, maxRotation: 0 },
  }
  const figures = {
    stacked,
    beginAtZero: true,
    grid: { color: theme.line, drawTicks: false },
    border: { display: false },
    ticks: {
      color: theme['text-faint'],
      maxTicksLimit: 4,
      padding: 6,
      precision: 0,
      callback: (value: string | number) => format(Number(value)),
    },
  }

  return new Chart(canvas, {
    type: kind === 'line' ? 'line' : 'bar',
    data: {
      labels,
      datasets: series.map(({ label, values }, index) => ({
        label,
        data: values.map((value) => value ?? null),
        backgroundColor: palette[index % palette.length],
        borderColor: palette[index % palette.length],
        borderWidth: kind === 'line' ? 2 : 0,
        borderRadius: 3,
        maxBarThickness: rows ? 14 : 36,
        pointRadius: 2,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      indexAxis: rows ? 'y' : 'x',
      interaction: { mode: 'index', intersect: false, axis: rows ? 'y' : 'x' },
      scales: rows ? { x: figures, y: names } : { x: names, y: figures },
      plugins: {
        legend: {
          display: series.length > 1,
          labels: { color: theme['text-soft'], boxWidth: 10, boxHeight: 10 },
        },
        tooltip: {
          displayColors: series.length > 1,
          callbacks: { label: ({ dataset, raw }) => `${dataset.label ?? ''}: ${format(Number(raw))}` },
        },
      },
    },
  })
}
