format: 1
title: {en: Extrapolation pokes into a wall, zh: 外推会插进墙里}
hint:
  en: "Pale is the simulated block and solid the drawn one. Interpolation is late; extrapolation guesses, and guesses wrong at the wall."
  zh: 浅色是模拟位置，实色是画面位置。插值慢一步；外推靠猜，到墙边就猜错了。
scene: wall
duration: 3.4s
fps: 30
loop: fixed-step
step: 0.4s
params: {speed: 100, wallAt: 205, wallWidth: 50}
lanes:
  - id: latest
    label: {en: Latest state, zh: 画最新状态}
  - id: interpolated
    label: {en: Interpolated, zh: 插值}
    display: interpolated
  - id: extrapolated
    label: {en: Extrapolated, zh: 外推}
    display: extrapolated
