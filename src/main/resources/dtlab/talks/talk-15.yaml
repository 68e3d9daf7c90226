format: 1
title: {en: Why games need dt, zh: 游戏为什么需要 dt}
minutes: 15
talk:
  - {lesson: 01-pixels-per-frame, step: Four players, experiment: four-devices.yaml}
  - {lesson: 02-multiply-by-dt, step: "How long was this frame?", experiment: one-frame.yaml}
  - {lesson: 02-multiply-by-dt, step: In your engine}
  - {lesson: 05-stalls-and-the-clamp, step: Back from another tab, experiment: tab.yaml}
  - {lesson: 06-which-line-first, step: A ledge, experiment: ledge.yaml}
  - {lesson: 10-fixed-steps, step: "Save up time, spend it in steps", experiment: three-rates.yaml}
