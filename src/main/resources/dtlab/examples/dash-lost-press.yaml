format: 1
title: {en: "Dash: a press lost between steps", zh: 跑酷：按键丢在两步之间}
hint:
  en: "A press is new for one frame. If that frame runs no fixed step, nobody sees it. Hand presses to steps instead."
  zh: 一次按键只在一帧里算“刚按下”。如果那一帧恰好不走固定步，就没人看见它。应当把按键交给步。
scene: dash
duration: 3s
fps: 144
loop: fixed-step
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 0.31s, key: jump, for: 0.1s}
  - {at: 1.445s, key: jump, for: 0.1s}
lanes:
  - id: step
    label: {en: Keys read in each step, zh: 每步读取按键}
    input: step
  - id: frame
    label: {en: Keys read in each frame, zh: 每帧读取按键}
