format: 1
title: {en: The compensator in slow motion, zh: 慢动作下的补偿器}
hint:
  en: "The compensator keeps pace with real time, but in steps ten times as long, so the jump is half as high. Drag Time scale."
  zh: 补偿器跟得上真实时间，但每步长了十倍，跳跃只剩一半高。拖动时间缩放试试。
scene: jump
duration: 3s
timeScale: 0.1
lanes:
  - id: plain
    label: {en: Plain fixed step, zh: 普通固定步长}
    note: {en: Slows with the time scale, zh: 随时间缩放变慢}
    loop: fixed-step
  - id: compensator
    label: {en: Compensator, zh: 补偿器}
    note: h = step / timeScale
    loop: compensator
  - id: unscaled
    label: {en: "Fixed step, unscaled time", zh: 固定步长，未缩放时间}
    note: {en: Always steps by 0.02 s, zh: 始终按 0.02 秒走}
    loop: fixed-step
    timeScale: 1
