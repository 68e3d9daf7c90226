format: 1
title: {en: "Geo Blaster: the rocks forget step", zh: Geo Blaster：陨石忘了乘 step}
hint:
  en: "The rocks move without the step factor. At the 40 FPS it was tuned for, nobody can tell. Press G to play both machines at once."
  zh: 陨石移动时没有乘步长因子。游戏按 40 FPS 调好，在这个帧率下谁也看不出来。按 G 同时在两台机器上玩。
scene: geo-blaster
duration: 15.4s
loop: step-factor
params: {rockFactor: 0}
lanes:
  - {id: design, label: 40 FPS, fps: 40}
  - {id: fast, label: 120 FPS, fps: 120}
inputs:
  - {at: 0.01s, key: left, for: 0.15s}
  - {at: 0.335s, key: fire, for: 13.75s}
  - {at: 0.36s, key: up, for: 0.35s}
  - {at: 1.385s, key: left, for: 0.1s}
  - {at: 2.16s, key: left, for: 0.1s}
  - {at: 2.61s, key: left, for: 0.05s}
  - {at: 2.81s, key: up, for: 0.35s}
  - {at: 2.835s, key: left, for: 0.05s}
  - {at: 3.185s, key: left, for: 0.05s}
  - {at: 4.11s, key: right, for: 0.3s}
  - {at: 4.46s, key: left, for: 0.225s}
  - {at: 4.735s, key: right, for: 0.15s}
  - {at: 5.26s, key: up, for: 0.35s}
  - {at: 6.135s, key: right, for: 0.075s}
  - {at: 6.76s, key: right, for: 0.05s}
  - {at: 7.01s, key: left, for: 0.1s}
  - {at: 7.71s, key: up, for: 0.35s}
  - {at: 9.135s, key: left, for: 0.5s}
  - {at: 9.685s, key: right, for: 0.35s}
  - {at: 10.16s, key: up, for: 0.35s}
  - {at: 10.785s, key: right, for: 0.05s}
  - {at: 11.385s, key: right, for: 0.025s}
  - {at: 12.21s, key: left, for: 0.05s}
  - {at: 12.61s, key: up, for: 0.35s}
  - {at: 12.685s, key: left, for: 0.05s}
  - {at: 12.81s, key: left, for: 0.725s}
  - {at: 13.985s, key: left, for: 0.05s}
