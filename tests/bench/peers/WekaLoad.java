import java.io.BufferedReader;
import java.io.FileReader;
import weka.core.Instances;

/** Loads an ARFF file, and prints the seconds that took, its rows and, given a second argument, the sum of its numbers. */
public class WekaLoad {
  public static void main(String[] args) throws Exception {
    long start = System.nanoTime();
    Instances data = new Instances(new BufferedReader(new FileReader(args[0]), 1 << 20));
    double seconds = (System.nanoTime() - start) / 1e9, sum = 0;
    for (int row = 0; args.length > 1 && row < data.numInstances(); row++) {
      for (int column = 0; column < data.numAttributes(); column++) {
        if (data.attribute(column).isNumeric()) sum += data.instance(row).value(column);
      }
    }
    System.out.println(seconds + " " + data.numInstances() + " " + sum);
  }
}
