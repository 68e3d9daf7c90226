format: 1
title: {en: A jump in slow motion, zh: 慢动作的跳跃}
scene: jump
duration: 3s
fps: 15
params: {ledge: 130}
lanes:
  - {id: normal, label: {en: Time scale 1, zh: 时间缩放 1}, timeScale: 1}
  - {id: slow, label: {en: Time scale 0.25, zh: 时间缩放 0.25}, timeScale: 0.25}
scenery:
  - {is: bounds, width: 198, height: 150}
  - {is: ground}
  - {is: ledge, x: 104, y: ledge, width: 208}
  - {is: flag, x: 185, y: ledge}
  # The run knows no ledge. These formulas stop the block at its face, or put it on top if it jumped high enough.
  - {is: block, x: "min(x, madeLedge ? 156 : 104)", y: "madeLedge && t > 0.39 ? ledge : t > 0.39 && vy > 0 || t > 1 ? 0 : y"}
