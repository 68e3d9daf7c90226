format: 1
title: {en: A chance rolled in every frame, zh: 每帧掷一次骰子}
hint:
  en: "A 40% chance in each frame fires more often where there are more frames. Give the chance per second, times dt."
  zh: 每帧 40% 的概率，帧越多就触发得越多。应当给出每秒的概率，再乘以 dt。
scene: free
duration: 4s
layout: columns
fps: 144
watch: spawned
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      if (random() < 0.4) spawned++
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      if (random() < 24 * dt) spawned++
