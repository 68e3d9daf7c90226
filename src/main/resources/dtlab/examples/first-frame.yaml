format: 1
title: {en: The garbage first frame, zh: 第一帧的垃圾 dt}
hint:
  en: "The page had been open for 2 s. With last = 0, the first dt includes all of that, and the block starts far ahead."
  zh: 页面已经打开了 2 秒。last 初值为 0 时，第一个 dt 把这 2 秒全算了进去，方块一开始就冲到了前面。
scene: run
duration: 2s
fps: 30
uptime: 2s
lanes:
  - id: primed
    label: {en: last = now at the start, zh: 开始时 last = now}
  - id: zero
    label: {en: last = 0, zh: last = 0}
    bugs: [first-frame]
  - id: clamped
    label: {en: "last = 0, with a clamp", zh: last = 0，加上限}
    note: {en: Hides most of it, zh: 掩盖了大部分}
    bugs: [first-frame]
    clamp: 1/15
