format: 1
title: {en: Thirty seconds at a breakpoint, zh: 在断点停了 30 秒}
hint:
  en: "After 30 s in the debugger, one step throws the block through the wall. With a clamp, the game just carries on."
  zh: 在调试器里停了 30 秒后，一步就把方块甩到墙的另一边。有了上限，游戏只是接着往下走。
scene: wall
duration: 32s
clamp: 1/15
stalls: [{at: 1s, for: 30s}]
lanes:
  - id: raw
    label: {en: No clamp, zh: 不设上限}
    clamp: off
  - id: clamped
    label: {en: With a clamp, zh: 设了上限}
  - id: fixed
    label: {en: "Fixed step, no clamp", zh: 固定步长，不设上限}
    note: {en: "1,500 steps in one frame", zh: 一帧里走 1500 步}
    clamp: off
    loop: fixed-step
