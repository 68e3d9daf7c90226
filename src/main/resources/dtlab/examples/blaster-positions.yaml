format: 1
title: {en: "Blaster: scaling only positions", zh: 太空射击：只缩放位置}
hint:
  en: "Rocks drift alike in both lanes. Thrust, reloading and lifetimes still count frames, so at 120 FPS they run three times as fast."
  zh: 两边的陨石漂得一样快。但推力、装填和寿命仍在数帧，所以 120 FPS 时快了三倍。
scene: blaster
duration: 6s
fps: 120
loop: step-factor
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
  - id: all
    label: {en: Everything scaled, zh: 全部缩放}
  - id: position
    label: {en: Positions only, zh: 只缩放位置}
    scales: position
