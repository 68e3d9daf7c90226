format: 1
title: {en: Dialogue that types one letter a frame, zh: 一帧只打一个字的对话框}
hint:
  en: "Fifty letters a second are due, but the if types one in a frame at most, and the reset forgets the rest."
  zh: 每秒该打出 50 个字，可是 if 一帧最多打一个，重置计时器又丢掉了剩下的时间。
link: https://github.com/redbluegames/unity-text-typer/issues/31
scene: free
duration: 0.8s
fps: 20
watch: letters
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      wait -= dt
      if (wait <= 0) {
        letters++
        wait = 0.02
      }
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      spent += dt
      letters = floor(spent / 0.02 + 0.001)
scenery:
  - {is: bounds, width: 100, height: 100}
  - {is: ground}
  - {is: block, x: 0}
  - {is: bar, value: letters, max: 40, x: 8, width: 92}
  - {is: label, x: 8, y: 80, count: letters, text: {en: "Cross the bridge. Don't wake the dragon!", zh: "拿上这把钥匙，过了桥一直往北走。千万小心，脚步放轻点，可别吵醒桥头那条睡着的龙。"}}
  - is: fault
    when: letters < 45 * t - 2
    text: {en: "types {letters} letters, not {floor(50 * t + 0.001)}", zh: "只打出 {letters} 个字，本应 {floor(50 * t + 0.001)} 个"}
  - is: success
    when: letters > 0
    text: {en: "types 50 letters a second", zh: "每秒 50 个字"}
