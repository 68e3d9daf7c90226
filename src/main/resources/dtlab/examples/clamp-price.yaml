format: 1
title: {en: The price of a clamp, zh: dt 上限的代价}
hint:
  en: "What a clamp cuts off is lost for good: game time falls behind real time. Too tight a clamp slows ordinary play."
  zh: 被上限截掉的时间一去不返：游戏时间落在真实时间后面。上限太紧，正常游玩也会变慢。
scene: run
duration: 4s
fps: 30
clamp: 1/15
stalls: [{at: 1s, for: 1s}]
plots: [game-time]
lanes:
  - id: raw
    label: {en: No clamp, zh: 不设上限}
    clamp: off
  - id: clamped
    label: {en: With a clamp, zh: 设了上限}
  - id: tight
    label: {en: Clamp 20 ms, zh: 上限 20 ms}
    clamp: 20ms
