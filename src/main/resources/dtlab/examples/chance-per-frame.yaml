format: 1
title: {en: A chance rolled in every frame, zh: 每帧掷一次骰子}
hint:
  en: "A 40% chance in each frame fires more often where there are more frames. Give the chance per second, times dt."
  zh: 每帧 40% 的概率，帧越多就触发得越多。应当给出每秒的概率，再乘以 dt。
scene: free
duration: 4s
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
scenery:
  - {is: bounds, width: 100, height: 100}
  - {is: ground}
  - {is: crowd, count: spawned, width: 100, height: 100}
  - is: fault
    when: t > 0.5 && spawned > 1.5 * 24 * t + 8
    text: {en: "{spawned} monsters, not about {24 * t}", zh: "刷出 {spawned} 只怪，本应约 {24 * t} 只"}
  - is: fault
    when: t > 0.5 && 1.5 * spawned + 8 < 24 * t
    text: {en: "{spawned} monsters, not about {24 * t}", zh: "刷出 {spawned} 只怪，本应约 {24 * t} 只"}
  - is: success
    when: t > 0.5
    text: {en: "about 24 monsters a second", zh: "每秒约 24 只怪"}
