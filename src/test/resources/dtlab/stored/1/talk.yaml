format: 1
title: {en: Monday, zh: 星期一}
minutes: 10
talk:
  - {lesson: 01-pixels-per-frame, step: Four players, experiment: four-devices.yaml}
  - {lesson: ./lesson, step: A task}
  - {lesson: ./lesson, step: A question}
