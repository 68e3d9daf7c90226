format: 1
title: {en: A 32-bit clock after days, zh: 运行多天后的 32 位时钟}
hint:
  en: "A float has 24 bits. After 4 days it ticks every 1/32 s, after 25 days every 1/4 s. Red marks are frames with dt = 0."
  zh: float 只有 24 位精度。运行 4 天后它每 1/32 秒才跳一次，25 天后每 1/4 秒一次。红色印记是 dt = 0 的帧。
scene: run
duration: 2s
clock: float32
lanes:
  - id: fresh
    label: {en: Just started, zh: 刚启动}
  - id: days
    label: {en: After 4 days, zh: 运行 4 天后}
    uptime: 4d
  - id: weeks
    label: {en: After 25 days, zh: 运行 25 天后}
    uptime: 25d
