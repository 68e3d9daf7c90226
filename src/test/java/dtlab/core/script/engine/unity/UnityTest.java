package dtlab.core.script.engine.unity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.check.CheckOptions;
import dtlab.core.check.ScriptCheck;
import dtlab.core.experiment.Progress;
import dtlab.core.script.language.csharp.CSharpLanguage;
import dtlab.core.script.play.Played;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Situation;
import dtlab.core.script.play.Staging;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnityTest {
    private static String script(String members) {
        return "class A : MonoBehaviour { float r; " + members + " }";
    }

    private static Played at(int fps, String members) {
        return Played.at(fps, "csharp", script(members));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            10 § Mathf.Lerp(0, 10, 2)
            1 § Mathf.Sign(0)
            20 § Mathf.DeltaAngle(350, 10)
            360 § Mathf.LerpAngle(350, 10, 0.5f)
            2 § Mathf.Repeat(-1, 3)
            1 § Mathf.PingPong(5, 3)
            0.15625 § Mathf.SmoothStep(0, 1, 0.25f)
            1.2 § Vector2.MoveTowards(Vector2.zero, new Vector3(3, 4, 9), 2).x
            -90 § Vector2.SignedAngle(Vector2.up, Vector2.right)
            1 § Vector3.Cross(Vector3.right, Vector3.up).z
            0.5 § Vector3.Slerp(Vector3.right, Vector3.up, 1f / 3).y
            1 § (Quaternion.Euler(0, 90, 0) * Vector3.forward).x
            -1 § (Quaternion.Euler(90, 0, 0) * Vector3.forward).y
            1 § (Quaternion.Euler(90, 0, 90) * Vector3.right).z
            340 § Quaternion.Euler(-20, 130, 50).eulerAngles.x
            130 § Quaternion.Euler(-20, 130, 50).eulerAngles.y
            50 § Quaternion.Euler(-20, 130, 50).eulerAngles.z
            315 § Quaternion.LookRotation(new Vector3(1, 1, 0)).eulerAngles.x
            270 § Quaternion.LookRotation(Vector3.forward, Vector3.right).eulerAngles.z
            330 § Quaternion.Slerp(Quaternion.identity, Quaternion.Euler(0, 240, 0), 0.25f).eulerAngles.y
            10 § Quaternion.RotateTowards(Quaternion.identity, Quaternion.AngleAxis(80, Vector3.forward), 10).eulerAngles.z
            0.75 § Color.Lerp(Color.white, Color.clear, 0.25f).a
            6 § Camera.main.ScreenToWorldPoint(new Vector3(0, Screen.height)).y
            4 § Random.Range(4, 5)
            """)
    void maths(double expected, String code) {
        assertEquals(expected, at(50, "void Start() { r = " + code + "; }").number("r"), 1e-6);
    }

    /** Each row runs for a second, which holds 50 steps of 0.02 s. 1275 is the sum of 1 to 50. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            30 § r § 50 § void FixedUpdate() { r++; }
            30 § r § 1 § void FixedUpdate() { r += Time.deltaTime; }
            30 § r § 0.5 § void Start() { Time.timeScale = 0.5f; } void Update() { r += Time.deltaTime; }
            30 § transform.eulerAngles.z § 6000 § void Update() { transform.Rotate(0, 0, 6000 * Time.deltaTime); }
            30 § transform.eulerAngles.z § -30 § void Update() { transform.Rotate(0, 0, 359); }
            30 § transform.eulerAngles.x § 700 § void Update() { transform.rotation = Quaternion.Euler(700 * Time.time, 0, 0); }
            30 § transform.position.y § 2 § void Start() { transform.Rotate(Vector3.forward, 90); transform.Translate(Vector2.right * 2); }
            30 § transform.position.x § 2 § void Start() { transform.Rotate(0, 0, 90); transform.Translate(2, 0, 0, Space.World); }
            30 § transform.position.x § 2 § void Start() { transform.RotateAround(Vector3.right, Vector3.up, 180); }
            30 § transform.position.x § 0 § void Start() { var p = transform.position; p.x = 3; }
            30 § b.velocity.x § 6 § public Rigidbody b; void Update() { b.AddForce(10, 0, 0); }
            200 § b.velocity.x § 40 § public Rigidbody b; void Update() { b.AddForce(10, 0, 0); }
            30 § transform.position.x § 5.1 § public Rigidbody b; void FixedUpdate() { b.AddForce(10, 0, 0); }
            30 § b.velocity.x § 9.1 § public Rigidbody b; void Start() { b.mass = 2; b.AddForce(8, 0, 0, ForceMode.Impulse); b.AddForce(5, 0, 0, ForceMode.VelocityChange); b.AddForce(5, 0, 0, ForceMode.Acceleration); }
            30 § transform.position.y § -5.0031 § void Start() { GetComponent<Rigidbody2D>(); }
            30 § b.velocity.x § 0.364170 § public Rigidbody b; void Start() { b.drag = 1; b.velocity = Vector3.right; }
            30 § b.velocity.x § 0.371528 § public Rigidbody2D b; void Start() { b.drag = 1; b.velocity = Vector2.right; }
            30 § transform.position.y § 0 § public Rigidbody2D b; void Update() { b.velocity = Vector2.right; }
            30 § transform.position.y § 0 § public Rigidbody2D b; float jump = 2; void Start() { b.AddForce(Vector2.up * jump, ForceMode2D.Impulse); }
            200 § transform.position.x § 0.255 § public Rigidbody2D b; void Update() { b.MovePosition(b.position + Vector2.right * Time.deltaTime); }
            30 § transform.position.x § 3 § public CharacterController c; void Update() { c.SimpleMove(Vector3.right * 3); }
            30 § r § 30 § public CharacterController c; void Update() { c.Move(Vector3.down); if (c.isGrounded) r++; }
            30 § r § 30 § void Update() { if (Physics2D.Raycast(transform.position, Vector2.down)) r++; if (Physics2D.Raycast(transform.position, Vector2.left).collider != null) r++; }
            30 § r § 0.908422 § float v; void Update() { r = Mathf.SmoothDamp(r, 1, ref v, 0.5f); }
            30 § r § 31 § IEnumerator Start() { while (true) { r++; yield return null; } }
            30 § r § 16 § IEnumerator Start() { while (true) { r++; yield return new WaitForSeconds(0.05f); } }
            30 § r § 51 § IEnumerator Start() { while (true) { r++; yield return new WaitForFixedUpdate(); } }
            10 § r § 0.5 § IEnumerator W() { yield return new WaitForSeconds(0.2f); } IEnumerator Start() { yield return W(); yield return StartCoroutine("W"); yield return new WaitUntil(() => true); r = Time.time; }
            10 § r § 5 § IEnumerator W() { while (true) { r++; yield return null; } } void Start() { StartCoroutine(W()); Invoke(nameof(End), 0.5f); } void End() => StopAllCoroutines();
            30 § spawned § 4 § public GameObject p; void Start() { InvokeRepeating("Make", 0.1f, 0.25f); } void Make() { Instantiate(p); }
            10 § r § 5 § void Start() { Destroy(gameObject, 0.5f); } void Update() { r++; }
            30 § spawned § 1 § public GameObject p; void Update() { if (GameObject.FindGameObjectsWithTag("E").Length < 5) Instantiate(p); }
            30 § r § 3 § public List<Transform> all = new List<Transform>(); void Start() { foreach (var t in all) r++; }
            30 § transform.position.y § 2 § void Start() { transform.Translate(x: 1, y: 2, z: 3); }
            10 § r § 0.3 § async void Start() { await Task.Delay(300); r = Time.time; }
            30 § r § 4 § public Transform t; void Start() { x = t.position.x; } float x; void Update() { r = t.position.x - x; }
            """)
    void afterOneSecond(int fps, String variable, double expected, String members) {
        assertEquals(expected, at(fps, members).run(1).number(variable), 1e-6);
    }

    /** A second of free fall in n steps covers 9.81 × (n + 1) / 2n: 5.0031 in 50 steps, 5.1012 in 25 and 5.3955 in 10. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            transform.position.y § 0 § void Start() { GetComponent<Rigidbody2D>(); Physics2D.simulationMode = SimulationMode2D.Script; }
            transform.position.y § -5.0031 § void Start() { GetComponent<Rigidbody2D>(); Physics.simulationMode = SimulationMode.Script; Physics2D.Simulate(1); }
            transform.position.y § -5.3955 § void Start() { GetComponent<Rigidbody2D>(); Physics2D.simulationMode = SimulationMode2D.Update; }
            transform.position.y § -5.1012 § void Start() { GetComponent<Rigidbody2D>(); Physics2D.autoSimulation = false; Time.timeScale = 0.5f; } void FixedUpdate() { Physics2D.Simulate(Time.unscaledDeltaTime); }
            b.velocity.x § 8 § public Rigidbody b; void Start() { Physics.simulationMode = SimulationMode.Script; b.AddForce(10, 0, 0); b.AddForce(3, 0, 0, ForceMode.Impulse); Physics.Simulate(0.5f); Physics.Simulate(0.5f); }
            b.angularVelocity § 57.295780 § public Rigidbody2D b; void Start() { Physics2D.autoSimulation = false; b.angularDrag = 0; b.AddTorque(2); Physics2D.Simulate(0.5f); }
            r § 0.08 § void Start() { Time.timeScale = 0.25f; } void Update() { r = Time.fixedUnscaledDeltaTime; }
            """)
    void aScriptMayStepThePhysicsItself(String variable, double expected, String members) {
        assertEquals(expected, at(10, members).run(1).number(variable), 1e-6);
    }

    /** Each row runs for a real second at time scale 0.25. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            0.25 § p.time § p.Play();
            1 § p.time § var main = p.main; main.useUnscaledTime = true;
            2 § p.time § var main = p.main; main.useUnscaledTime = true; main.simulationSpeed = 7;
            0 § p.time § p.Pause();
            0.25 § a.GetCurrentAnimatorStateInfo(0).normalizedTime § a.updateMode = AnimatorUpdateMode.Normal;
            1 § a.GetCurrentAnimatorStateInfo(0).normalizedTime § a.updateMode = AnimatorUpdateMode.UnscaledTime;
            0.5 § a.GetCurrentAnimatorStateInfo(0).normalizedTime § a.speed *= 2;
            0 § a.GetCurrentAnimatorStateInfo(0).normalizedTime § a.enabled = false;
            """)
    void particlesAndAnimationsPlayOnTheClockThatTheyAreGiven(double expected, String reading, String setup) {
        String members = "public ParticleSystem p; public Animator a; void Start() { Time.timeScale = 0.25f; " + setup
                + " } void LateUpdate() { r = " + reading + "; }";
        assertEquals(expected, at(10, members).run(1).number("r"), 1e-9);
    }

    @Test
    void theLoopsTimeScaleIsTheOneThatAScriptReads() {
        Played played = at(10, "float s; void FixedUpdate() { r = Time.unscaledDeltaTime; s = Time.timeScale; }");
        played.playthrough().run().clock().loopScale(0.2);
        played.playthrough().frame(0.1, 0.02, 1, 0.02, List.of());
        assertEquals(0.1, played.number("r"), 1e-12);
        assertEquals(0.2, played.number("s"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            a § -10 § void Update() { r += Input.GetAxis("Horizontal"); }
            space § 1 § void Update() { if (Input.GetButtonDown("Jump")) r++; }
            space § 5 § void FixedUpdate() { if (Input.GetKeyDown(KeyCode.Space)) r++; }
            mouse-move § 20 § void Update() { r += Input.GetAxis("Mouse X"); }
            w § 10 § void Update() { if (Keyboard.current.wKey.isPressed) r++; }
            up § 1 § void OnMove(InputValue value) { r += value.Get<Vector2>().y; }
            space § 1 § public void OnJump(InputAction.CallbackContext c) { if (c.performed) r++; }
            right § 1 § void Awake() { new Controls().Player.Move.performed += c => r += c.ReadValue<Vector2>().x; }
            right § 10 § public InputAction moveAction; void Update() { r += moveAction.ReadValue<Vector2>().x; }
            """)
    void aKeyHeldForTenFrames(String key, double expected, String members) {
        assertEquals(expected, at(10, members).run(1, key).number("r"), 1e-9);
    }

    /** Each row runs for ten frames, first as it is and then with one question answered the other way. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            OnTriggerEnter § 1 § void OnTriggerEnter(Collider o) { if (o.tag == "A") r++; if (o.CompareTag("B")) r++; }
            OnCollisionStay § 50 § void OnCollisionStay() { r++; }
            Raycast() § 1 § void Update() { if (Physics.Raycast(transform.position, Vector3.left, out RaycastHit hit)) r++; }
            floor § 10 § public CharacterController c; void Update() { if (!c.isGrounded) r++; }
            player.isNear § 10 § public Transform player; void Update() { if (player.position.magnitude < 2) r++; }
            mouse.isAtTopRight § 10 § void Update() { if (Input.mousePosition.x > Screen.width - 5) r++; }
            """)
    void theSceneCanBeOtherwise(String question, double expected, String members) {
        assertEquals(0, at(10, members).run(1).number("r"));
        Played played = new Played("csharp", script(members), 10, Situation.PLAIN.flipping(question));
        assertEquals(expected, played.run(1).number("r"));
    }

    @Test
    void callbacksRunInUnitysOrder() {
        Played played = at(25, """
                void LateUpdate() => Mark(7);
                void Update() => Mark(5);
                void FixedUpdate() => Mark(4);
                IEnumerator Start() { Mark(3); yield return null; Mark(6); }
                void OnEnable() => Mark(2);
                void Awake() => Mark(1);
                void Mark(int digit) { r = r * 10 + digit; }
                """);
        assertEquals(12344567, played.run(0.04).number("r"));
    }

    @Test
    void eachBehaviourOfAFileRuns() {
        String source = script("void Update() { r = GetComponent<B>().n; }")
                + " class B : MonoBehaviour { public int n = 0; void FixedUpdate() { n++; } }";
        assertEquals(50, Played.at(10, "csharp", source).run(1).number("r"));
    }

    @Test
    void aFixKeepsTheGuessForAShare() {
        String members =
                "public float k; void Update() { r = Mathf.Lerp(r, 9, %s); transform.position = Vector3.right * r; }";
        ScriptFile file = ScriptFile.of(script(members.formatted("k")), new CSharpLanguage());
        assertEquals(
                Optional.of(script(members.formatted("1 - Mathf.Pow(1 - k, 60 * Time.deltaTime)"))),
                ScriptCheck.of(file, Staging.PLAIN, CheckOptions.DEFAULT, Progress.NONE)
                        .fix());
    }

    @Test
    void builtInMethodsTakeAnyArguments() {
        List<String> calls = List.of(
                ("transform.Rotate transform.Translate transform.LookAt transform.RotateAround b.AddForce b.AddTorque"
                                + " b.MovePosition b.MoveRotation c.Move Vector2.Slerp Vector2.RotateTowards Vector4.SmoothDamp Vector2.SignedAngle"
                                + " Vector4.Cross Color.Cross Color.Lerp Quaternion.Lerp Quaternion.Cross Quaternion.LookRotation Physics.Raycast"
                                + " Instantiate Destroy Invoke StartCoroutine StopCoroutine Input.GetKey Camera.main.ScreenToWorldPoint Rect Bounds"
                                + " Mathf.SmoothDamp GetComponent Vector2.up.Scale Color.red.Set GameObject.Find")
                        .split(" ", -1));
        List<String> values = List.of(
                "null",
                "1",
                "-2f",
                "\"\"",
                "true",
                "Vector2.up",
                "Vector4.one",
                "Color.red",
                "Quaternion.identity",
                "unknown",
                "this",
                "0f / 0");
        var random = new Random(3);
        for (int i = 0; i < 1500; i++) {
            List<String> arguments = random.ints(random.nextInt(5), 0, values.size())
                    .mapToObj(values::get)
                    .toList();
            String call = calls.get(i % calls.size()) + "(" + String.join(", ", arguments) + ")";
            Played played = at(
                    50,
                    "public Rigidbody b; public CharacterController c; void Update() { var v = " + call + "; r++; }");
            assertTrue(played.run(0.04).number("r") > 0, call);
        }
    }
}
