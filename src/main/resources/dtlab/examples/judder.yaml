format: 1
title: {en: "Judder: 50 Hz steps on 60 Hz frames", zh: 顿挫：50 Hz 的步遇上 60 Hz 的帧}
hint:
  en: "Every sixth frame has no step and repeats its picture (red marks). Interpolation cures that, at the cost of one step of delay."
  zh: 每六帧就有一帧不走步，只能重复上一幅画面（红色印记）。插值能消除顿挫，代价是慢一步。
scene: run
duration: 0.6s
loop: fixed-step
params: {speed: 1200}
lanes:
  - id: latest
    label: {en: Latest state, zh: 画最新状态}
  - id: interpolated
    label: {en: Interpolated, zh: 插值}
    note: {en: "Pale: simulated. Solid: drawn", zh: 浅色是模拟位置，实色是画面位置}
    display: interpolated
  - id: semi
    label: {en: Semi-fixed, zh: 半固定步长}
    loop: semi-fixed
