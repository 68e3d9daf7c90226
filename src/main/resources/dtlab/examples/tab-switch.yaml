format: 1
title: {en: Back from another tab, zh: 从别的标签页切回来}
hint:
  en: After 8 s away, one huge dt carries the block through the wall. A clamp stops that, and its price is the lost game time.
  zh: 离开 8 秒后，一个巨大的 dt 让方块穿墙而过。dt 上限能拦住它，代价是丢掉这段游戏时间。
scene: wall
duration: 10s
stalls: [{at: 1s, for: 8s}]
clamp: 1/15
lanes:
  - {id: raw, label: {en: No clamp, zh: 不设上限}, clamp: off}
  - {id: clamped, label: {en: With a clamp, zh: 设了上限}}
