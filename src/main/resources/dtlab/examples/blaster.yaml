format: 1
title: {en: "Blaster: everything times step", zh: 太空射击：一切都乘以 step}
hint:
  en: "The game was tuned at 40 FPS. With the step factor on every line, it plays the same at any rate."
  zh: 这个游戏按 40 FPS 调好。每一行都乘上步长因子后，任何帧率下手感都一样。
scene: blaster
duration: 6s
fps: 20
layout: columns
inputs:
  - {at: 0s, key: fire, for: 6s}
  - {at: 0.2s, key: right, for: 0.2s}
  - {at: 0.5s, key: up, for: 0.5s}
  - {at: 1.5s, key: left, for: 0.6s}
  - {at: 2.6s, key: left, for: 0.4s}
  - {at: 3.2s, key: up, for: 0.5s}
  - {at: 4s, key: right, for: 1.2s}
lanes:
  - id: factor
    label: {en: Step factor, zh: 步长因子}
    loop: step-factor
  - id: per-frame
    label: {en: No factor, zh: 不乘因子}
    loop: per-frame
    designFps: 40
