format: 1
title: Geo Blaster
hint:
  en: "Each switch takes the step factor off one kind of object. At the 40 FPS that the game was tuned for, nobody can tell."
  zh: 每个开关控制一类物体乘不乘步长因子。游戏按 40 FPS 调好，在这个帧率下漏乘了也看不出来。
scene: geo-blaster
duration: 12.3s
loop: step-factor
params: {rockFactor: 0}
lanes:
  - {id: design, label: {en: Handheld · 40 FPS, zh: 掌机 · 40 FPS}, fps: 40}
  - {id: fast, label: {en: Tablet · 120 FPS, zh: 平板电脑 · 120 FPS}, fps: 120}
inputs:
  - {at: 0.01s, key: left, for: 0.15s}
  - {at: 0.335s, key: fire, for: 10.6s}
  - {at: 0.36s, key: up, for: 0.35s}
  - {at: 1.31s, key: left, for: 0.075s}
  - {at: 1.76s, key: left, for: 0.05s}
  - {at: 2.085s, key: left, for: 0.05s}
  - {at: 2.335s, key: left, for: 0.05s}
  - {at: 2.585s, key: left, for: 0.125s}
  - {at: 2.81s, key: up, for: 0.35s}
  - {at: 2.91s, key: left, for: 0.15s}
  - {at: 3.61s, key: left, for: 0.075s}
  - {at: 4.085s, key: left, for: 0.375s}
  - {at: 4.785s, key: left, for: 0.05s}
  - {at: 5.21s, key: right, for: 0.075s}
  - {at: 5.26s, key: up, for: 0.35s}
  - {at: 5.585s, key: right, for: 0.05s}
  - {at: 5.635s, key: left, for: 0.075s}
  - {at: 6.335s, key: left, for: 0.125s}
  - {at: 7.035s, key: right, for: 0.275s}
  - {at: 7.71s, key: up, for: 0.35s}
  - {at: 8.16s, key: right, for: 0.05s}
  - {at: 8.61s, key: right, for: 0.075s}
  - {at: 9.26s, key: right, for: 0.075s}
  - {at: 9.61s, key: left, for: 0.125s}
  - {at: 9.985s, key: right, for: 0.05s}
  - {at: 10.135s, key: right, for: 0.05s}
  - {at: 10.16s, key: up, for: 0.35s}
  - {at: 10.21s, key: right, for: 0.3s}
  - {at: 10.76s, key: right, for: 0.05s}
