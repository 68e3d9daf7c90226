format: 1
title: {en: A ledge at 140 px, zh: 140 px 高的平台}
hint:
  en: "The exact jump reaches 144 px. The same code makes the ledge on a fast machine, and misses it on a slow one."
  zh: 精确的跳跃能到 144 px。同样的代码，在快的机器上够得着平台，在慢的机器上就够不着。
scene: jump
duration: 1.6s
params: {ledge: 140}
lanes:
  - id: slow
    label: 30 FPS
    fps: 30
  - id: usual
    label: 60 FPS
    fps: 60
  - id: fast
    label: 144 FPS
    fps: 144
scenery:
  - {is: bounds, width: 198, height: 150}
  - {is: ground}
  - {is: ledge, x: 104, y: ledge, width: 208}
  - {is: flag, x: 185, y: ledge}
  # The run knows no ledge. These formulas stop the block at its face, or put it on top if it jumped high enough.
  - {is: block, x: "min(x, madeLedge ? 156 : 104)", y: "madeLedge && t > 0.4 ? ledge : t > 0.4 && vy > 0 || t > 1 ? 0 : y"}
