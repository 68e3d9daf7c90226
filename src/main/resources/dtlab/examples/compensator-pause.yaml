format: 1
title: {en: The compensator at pause, zh: 暂停时的补偿器}
hint:
  en: At 1 s the game is paused. The compensator now waits for one step of 200 s; only unscaled time carries on.
  zh: 1 秒时游戏暂停。补偿器开始等一个长达 200 秒的步；只有未缩放的时间继续前进。
scene: jump
duration: 3s
timeScale: [{at: 0, value: 1}, {at: 1s, value: 0}]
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
