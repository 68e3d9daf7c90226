format: 1
title: {en: A machine that stays on, zh: 一直不关的机器}
scene: run
duration: 2s
view: player
params: {speed: 180}
lanes:
  - id: fresh
    label: {en: Just started, zh: 刚开机}
    note: float now
    clock: float32
  - id: old
    label: {en: After 25 days, zh: 运行 25 天后}
    note: float now
    uptime: 25d
    clock: float32
