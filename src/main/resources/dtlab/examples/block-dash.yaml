format: 1
title: {en: Block Dash, zh: 方块冲刺}
hint:
  en: "One set of keys, two machines. Choose a bug, race to the flag, and see which machine it bites. Then switch on the cure."
  zh: 同一套按键，两台机器。选一个 bug，冲向终点，看它坑了哪一台；再打开“修复”试试。
scene: block-dash
duration: 28.5s
params: {bug: jump-height, cure: 0}
inputs:
  - {at: 0.301s, key: right, for: 20.05s}
  - {at: 1.451s, key: jump, for: 0.1s}
  - {at: 2.651s, key: jump, for: 0.1s}
  - {at: 4.851s, key: jump, for: 0.1s}
  - {at: 6.201s, key: jump, for: 0.1s}
  - {at: 10.001s, key: jump, for: 0.1s}
  - {at: 12.741s, key: jump, for: 0.1s}
  - {at: 15.101s, key: jump, for: 0.1s}
  - {at: 15.811s, key: jump, for: 0.1s}
  - {at: 16.651s, key: jump, for: 0.1s}
  - {at: 17.451s, key: jump, for: 0.1s}
  - {at: 19.751s, key: jump, for: 0.1s}
  - {at: 22.501s, key: right, for: 5.3s}
  - {at: 22.601s, key: jump, for: 0.1s}
  - {at: 24.451s, key: jump, for: 0.1s}
  - {at: 25.451s, key: jump, for: 0.1s}
  - {at: 26.551s, key: jump, for: 0.1s}
lanes:
  - id: fast
    label: {en: Gaming PC · 144 FPS, zh: 游戏电脑 · 144 FPS}
    fps: 144
  - id: slow
    label: {en: Old laptop · 20 FPS, zh: 旧笔记本 · 20 FPS}
    fps: 20
