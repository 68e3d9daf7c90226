format: 1
title: {en: From x += 3 to a fixed step, zh: 从 x += 3 到固定步长}
minutes: 50
talk:
  - {lesson: 01-pixels-per-frame, step: A game is a loop}
  - {lesson: 01-pixels-per-frame, step: Four players, experiment: four-devices.yaml}
  - {lesson: 02-multiply-by-dt, step: "How long was this frame?", experiment: one-frame.yaml}
  - {lesson: 02-multiply-by-dt, step: "Just add dt?", experiment: quick-edit.yaml}
  - {lesson: 02-multiply-by-dt, step: "Task: the moving walkway", experiment: walkway.yaml}
  - {lesson: 02-multiply-by-dt, step: In your engine}
  - {lesson: 05-stalls-and-the-clamp, step: Back from another tab, experiment: tab.yaml}
  - {lesson: 05-stalls-and-the-clamp, step: The price, experiment: price.yaml}
  - {lesson: 06-which-line-first, step: A ledge, experiment: ledge.yaml}
  - {lesson: 06-which-line-first, step: Swap the lines, experiment: swapped.yaml}
  - {lesson: 06-which-line-first, step: Shorter frames, experiment: shorter.yaml}
  - {lesson: 08-what-not-to-multiply, step: A jump, experiment: jump-dt.yaml}
  - {lesson: 09-lerp-friction-cooldowns, step: A camera that follows, experiment: camera.yaml}
  - {lesson: 09-lerp-friction-cooldowns, step: "Multiply the weight by dt?", experiment: times-dt.yaml}
  - {lesson: 10-fixed-steps, step: "Save up time, spend it in steps", experiment: three-rates.yaml}
  - {lesson: 10-fixed-steps, step: "The first bill: steps are not frames", experiment: judder.yaml}
  - {lesson: 10-fixed-steps, step: "The second bill: steps take time", experiment: costly.yaml}
  - {lesson: 10-fixed-steps, step: In your engine}
