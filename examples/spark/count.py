"""Counts a corpus on Apache Spark, and saves one evidence shard for each partition.

    spark-submit count.py [--records] [--partitions N] [--vpclex COMMAND] OUT CORPUS...
    vpclex extract 'OUT/part-*' --out lexicon

Every executor needs Node.js and vpclex.
"""
import argparse
import os

from pyspark import SparkContext

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("out", help="a new folder for the shards")
parser.add_argument("corpus", nargs="+", help="files that every executor can open by the same path")
parser.add_argument(
    "--records",
    action="store_true",
    help="the corpus is JSON Lines that Spark itself reads and splits, from any store that it supports",
)
parser.add_argument("--partitions", type=int, default=8)
parser.add_argument("--vpclex", default="vpclex", help="how an executor runs vpclex")
args = parser.parse_args()

# Spark gives a task one core.
count = f"{args.vpclex} count --jobs 1"

with SparkContext(appName="vpclex count") as spark:
    if args.records:
        lines = spark.textFile(",".join(args.corpus), args.partitions).filter(str.strip)
        # vpclex refuses an empty corpus, and a partition may be empty.
        command = f"""sh -c 'IFS= read -r first || exit 0; (printf "%s\\n" "$first"; cat) | {count} --from jsonl -'"""
    else:
        lines = spark.parallelize([os.path.abspath(path) for path in args.corpus], args.partitions)
        command = f"xargs --no-run-if-empty --delimiter='\\n' {count}"
    # Without checkCode, Spark takes a failed command for an empty partition.
    lines.pipe(command, checkCode=True).saveAsTextFile(args.out)
