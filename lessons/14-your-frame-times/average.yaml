# The frame lengths are made up.
format: 1
title: {en: Two made-up captures, zh: 两份虚构的采集数据}
scene: run
duration: 2s
view: player
plots: [dt]
lanes:
  - {id: a, label: {en: Game A, zh: 游戏 A}, frames: [20ms]}
  - id: b
    label: {en: Game B, zh: 游戏 B}
    frames: [18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 218ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms, 18ms,
      18ms, 18ms, 18ms, 18ms]
