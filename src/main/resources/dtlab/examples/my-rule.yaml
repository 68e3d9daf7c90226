format: 1
title: {en: Your rule at three frame rates, zh: 你的更新代码，三种帧率}
hint:
  en: Press E to edit the code; all three lanes follow as you type. Can you make them agree?
  zh: 按 E 编辑代码，三条赛道会随着输入立即更新。你能让它们一致吗？
scene: free
duration: 2s
rule: x = lerp(x, 100, 0.05)
lanes:
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: fast, label: 144 FPS, fps: 144}
