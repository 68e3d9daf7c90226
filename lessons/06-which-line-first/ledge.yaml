format: 1
title: {en: A ledge at 140 px, zh: 140 px 高的平台}
scene: jump
duration: 1s
params: {ledge: 140, speed: 120}
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at144, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, width: 91, height: 150}
  - {is: ground}
  - {is: ledge, x: 48, y: ledge, width: 96}
  - {is: flag, x: 85, y: ledge}
  # The run knows no ledge. These formulas stop the block at its face, or put it on top if it jumped high enough.
  - {is: block, x: "min(x, madeLedge ? 72 : 48)", y: "madeLedge && t > 0.4 ? ledge : t > 0.4 && vy > 0 || t > 1 ? 0 : y"}
